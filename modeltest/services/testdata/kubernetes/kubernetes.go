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
	"sigs.k8s.io/controller-runtime/pkg/manager"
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

func Hidden(ctx context.Context, m manager.Manager) ([]core.Pod, error) {
	var pods core.PodList
	if err := m.GetAPIReader().List(ctx, &pods); err != nil {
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

func (s store) MayBeCached(ctx context.Context, keys []client.ObjectKey) {
	for _, key := range keys {
		go s.Get(ctx, key, &core.Pod{})
	}
}

func (s store) ReadsThenWrites(ctx context.Context, key client.ObjectKey) (err error) {
	for range 5 { // want unboundedretry/nowait
		var pod core.Pod
		if err = s.Get(ctx, key, &pod); err != nil {
			return err
		}
		if err = s.Delete(ctx, &pod); err == nil {
			break
		}
	}
	return err
}

func (s store) Writes(ctx context.Context, pods []*core.Pod) {
	for _, pod := range pods {
		go s.Status().Update(ctx, pod) // want nobulkhead/element
	}
}

func Direct(ctx context.Context, config *rest.Config, keys []client.ObjectKey) {
	c, _ := client.New(config, client.Options{})
	for _, key := range keys {
		go c.Get(ctx, key, &core.Pod{}) // want nobulkhead/element
	}
}

func Cached(ctx context.Context, config *rest.Config, cache client.Reader, key client.ObjectKey) error {
	c, _ := client.New(config, client.Options{Cache: &client.CacheOptions{Reader: cache}})
	return c.Get(ctx, key, &core.Pod{})
}

func Expired(ctx context.Context, clients kubernetes.Interface) (*core.PodList, error) {
	pods, err := clients.CoreV1().Pods("shop").List(ctx, meta.ListOptions{})
	if errors.IsResourceExpired(err) {
		return nil, nil
	}
	return pods, err
}

func Version(clients kubernetes.Interface) { clients.Discovery().ServerVersion() }
