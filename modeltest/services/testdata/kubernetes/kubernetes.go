package kubernetes

import (
	"context"
	"time"

	core "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/errors"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func Each(clients kubernetes.Interface, names []string) {
	for _, name := range names {
		go clients.CoreV1().Pods("shop").Delete(context.TODO(), name, meta.DeleteOptions{}) // want nobulkhead/element
	}
}

func Spins(ctx context.Context, c rest.Interface) (err error) {
	for range 5 { // want unboundedretry/nowait
		if err = c.Get().AbsPath("/healthz").Do(ctx).Error(); err == nil {
			break
		}
	}
	return err
}

type store struct{ client.Client }

func (s store) Missing(ctx context.Context, key client.ObjectKey) (*core.Pod, error) {
	var pod core.Pod
	err := s.Get(ctx, key, &pod)
	if errors.IsNotFound(err) {
		return nil, nil
	}
	return &pod, err
}

func (s store) Hidden(ctx context.Context) ([]core.Pod, error) {
	var pods core.PodList
	if err := s.List(ctx, &pods); err != nil {
		return nil, nil // want silentfallback/silent
	}
	return pods.Items, nil
}

func (s store) Appears(ctx context.Context, key client.ObjectKey) (err error) {
	for range 5 {
		if err = s.Get(ctx, key, &core.Pod{}); !errors.IsNotFound(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func Unit() *rest.Config {
	return &rest.Config{Timeout: 30} // want notimeout/unit
}
